"""What an assignment is: its folder, its key, and its shape, which runs and judges a program."""
