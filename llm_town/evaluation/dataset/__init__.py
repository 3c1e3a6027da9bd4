"""Speeches as a data set: `rows` makes them of games and runs, and `files` writes them.

`foreign` turns games that were played elsewhere into transcripts, so that they give the same rows.
"""
