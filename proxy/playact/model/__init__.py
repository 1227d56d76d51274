"""The vocabulary that every other room shares."""
