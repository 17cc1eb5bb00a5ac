"""Runs students' code in a process that holds no solution: plain data in, plain data out."""
