"""All that knows English: the embedded reader, names in prose, and the patterns that the guard looks for."""
