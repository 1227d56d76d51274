"""What the learner makes of the user's hints."""
