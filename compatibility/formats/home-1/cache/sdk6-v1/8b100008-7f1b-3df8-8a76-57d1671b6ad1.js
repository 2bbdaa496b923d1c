// Stands for a downloaded adaption layer.
