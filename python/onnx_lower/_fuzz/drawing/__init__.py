"""What all profiles draw from: types, shapes, attributes and values, and the growing graph."""
