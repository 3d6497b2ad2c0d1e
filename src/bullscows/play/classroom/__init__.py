"""A room, which is a class if it has a name.

`rooms`, `register` and `pupils` say who is in it, and `rounds` race them. A class's pupils save
programs in `classwork` and are heard from in `attendance`. Their teacher has `class_progress`,
`desk` and `markbook`. `staff` says who may see the answers.
"""
