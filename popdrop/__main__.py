"""Lets `python -m popdrop` run the program."""

from popdrop.cli import main

main()
