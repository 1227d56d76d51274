"""What follows the choice of a reading: doubt where evidence is lacking, guesses, recorded paths and the forecast."""
