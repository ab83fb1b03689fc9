"""What the 0.1 line does differently, one file for each subject."""
