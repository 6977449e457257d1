// Each linalg op of four or more loops gets tiles of 8 along a row. Static tiles become vectors.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match interface{LinalgOp} in %module
        : (!transform.any_op) -> !transform.any_op
    transform.foreach %ops : !transform.any_op {
    ^bb0(%op: !transform.any_op):
      transform.sequence %op : !transform.any_op failures(suppress) {
      ^bb1(%this: !transform.any_op):
        %tile, %loops:4 = transform.structured.tile_using_for %this tile_sizes [1, 1, 1, 8]
            : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op,
                                      !transform.any_op, !transform.any_op)
        transform.structured.vectorize %tile : !transform.any_op
      }
    }
    transform.yield
  }
}
