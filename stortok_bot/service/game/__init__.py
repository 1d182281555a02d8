"""Every rule of a table. Each checks, changes the table and records what happened.

A `check_` function changes nothing, and raises `Blocked`.
"""
