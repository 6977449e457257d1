// RUN: onnx-lower-opt %s | FileCheck %s --implicit-check-not=onnx.Pow --implicit-check-not=flow. --implicit-check-not='{{math.(pow|exp|log|fma|fpowi|ipowi)}}'

// The general power is one elementwise op with no branch and no library call.
// CHECK-LABEL: @general(
// CHECK: linalg.generic
// CHECK-NOT: {{linalg.generic|scf\.|f64}}
// CHECK: linalg.yield
func.func @general(%x: !torch.vtensor<[4],f32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %y : !torch.vtensor<[4],f32>
}

// The exponent is never narrowed.
// CHECK-LABEL: @wider_exponent(
// CHECK: arith.extf {{.*}} f16 to f64
// CHECK: arith.truncf {{.*}} f64 to f16
func.func @wider_exponent(%x: !torch.vtensor<[4],f16>, %e: !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],f16>, !torch.vtensor<[4],f64>) -> !torch.vtensor<[4],f16>
  return %y : !torch.vtensor<[4],f16>
}

// An integer base with a float exponent goes through float64.
// CHECK-LABEL: @integer_base(
// CHECK: arith.sitofp {{.*}} i32 to f64
// CHECK: arith.fptosi {{.*}} f64 to i32
func.func @integer_base(%x: !torch.vtensor<[4],si32>, %e: !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],si32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si32>, !torch.vtensor<[4],f16>) -> !torch.vtensor<[4],si32>
  return %y : !torch.vtensor<[4],si32>
}

// Integer powers are exact, and have no loop that a huge exponent could keep busy.
// CHECK-LABEL: @integers(
// CHECK-NOT: {{f32|f64|scf\.}}
// CHECK: linalg.yield
func.func @integers(%x: !torch.vtensor<[4],si64>, %e: !torch.vtensor<[4],ui64>) -> !torch.vtensor<[4],si64>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[4],si64>, !torch.vtensor<[4],ui64>) -> !torch.vtensor<[4],si64>
  return %y : !torch.vtensor<[4],si64>
}

// Either size may be 1 at run time. An operand is copied only if it is.
// CHECK-LABEL: @dynamic_broadcast(
// CHECK: cf.assert
// CHECK: %[[X:.*]] = scf.if
// CHECK: tensor.extract
// CHECK: %[[Y:.*]] = scf.if
// CHECK: ins(%[[X]], %[[Y]] :
func.func @dynamic_broadcast(%x: !torch.vtensor<[?],f32>, %e: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32>
  return %y : !torch.vtensor<[?],f32>
}

// A dynamic size that meets no other needs neither.
// CHECK-LABEL: @dynamic_batch(
// CHECK-NOT: {{cf.assert|tensor.extract}}
// CHECK: linalg.yield
func.func @dynamic_batch(%x: !torch.vtensor<[?,4],f32>, %e: !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,4],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e)
      : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,4],f32>
  return %y : !torch.vtensor<[?,4],f32>
}

// Below opset 7 the exponent lies where `axis` says.
// CHECK-LABEL: @legacy_axis(
// CHECK: ins(%{{.*}} : tensor<2x3x4xf32>, tensor<3xf32>)
func.func @legacy_axis(%x: !torch.vtensor<[2,3,4],f32>, %e: !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3,4],f32>
    attributes {torch.onnx_meta.opset_version = 6 : si64} {
  %y = torch.operator "onnx.Pow"(%x, %e) {torch.onnx.broadcast = 1 : si64, torch.onnx.axis = 1 : si64}
      : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[2,3,4],f32>
  return %y : !torch.vtensor<[2,3,4],f32>
}
