"""What every word lowers to. The engine, the bots and the dealer see nothing else."""
