"""What the scripts that train the models share."""
