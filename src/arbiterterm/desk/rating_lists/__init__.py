"""Rating lists at the desk: importing them, finding players, and refreshing ratings."""
