"""Playing and narrating with the model that was trained for this table.

The model knows its prompts by heart, so they are no part of a prompt pack: after a change to `briefs` or
`story`, it must be trained again.
"""
