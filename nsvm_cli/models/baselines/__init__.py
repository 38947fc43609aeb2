"""Other people's models, to compare ours with. A model file holds none of them."""
