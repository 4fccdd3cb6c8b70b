"""The cover pictures, painted from gradients, noise and light."""
