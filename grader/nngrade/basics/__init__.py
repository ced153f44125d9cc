"""What any program needs: files, CSV, text and errors. It knows nothing of grading."""
