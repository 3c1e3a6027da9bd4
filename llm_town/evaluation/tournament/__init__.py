"""A tournament: the arms play each other across the roles, and each is rated for three skills.

`pairings` says who meets whom, `ratings` fits the skills to the games, and `standings` is what is reported.
"""
