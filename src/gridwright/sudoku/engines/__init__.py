"""The engines that search for solutions."""
