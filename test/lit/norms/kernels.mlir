// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=256 | FileCheck %s --implicit-check-not=flow.dispatch.workgroups --implicit-check-not=torch.operator --implicit-check-not=torch.aten

// The deviations from the mean are squared, in float32. The residual Add is in the kernel too.
// CHECK-LABEL: @residual_layer_norm(
// CHECK: "flow.dispatch.workgroups"
// CHECK: arith.extf {{.*}} to vector<{{[0-9]+}}xf32>
// CHECK: %[[DEVIATION:.+]] = arith.subf {{.*}} vector<{{[0-9]+}}xf32>
// CHECK: arith.mulf %[[DEVIATION]], %[[DEVIATION]]
// CHECK: math.sqrt
// CHECK: arith.truncf {{.*}} to vector<{{[0-9]+}}xf16>
func.func @residual_layer_norm(%x: !torch.vtensor<[4,64],f16>, %skip: !torch.vtensor<[4,64],f16>, %w: !torch.vtensor<[64],f16>)
    -> !torch.vtensor<[4,64],f16> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %sum = torch.operator "onnx.Add"(%x, %skip) : (!torch.vtensor<[4,64],f16>, !torch.vtensor<[4,64],f16>) -> !torch.vtensor<[4,64],f16>
  %y = torch.operator "onnx.LayerNormalization"(%sum, %w) : (!torch.vtensor<[4,64],f16>, !torch.vtensor<[64],f16>) -> !torch.vtensor<[4,64],f16>
  return %y : !torch.vtensor<[4,64],f16>
}

// Opset 18 has a scale and a bias for each group. The activation is computed as a row is written.
// CHECK-LABEL: @groups(
// CHECK: "flow.dispatch.workgroups"
// CHECK: math.sqrt
// CHECK: arith.select {{.*}} vector<{{[0-9]+}}xf32>
func.func @groups(%x: !torch.vtensor<[?,6,32],f32>, %w: !torch.vtensor<[3],f32>, %b: !torch.vtensor<[3],f32>)
    -> !torch.vtensor<[?,6,32],f32> attributes {torch.onnx_meta.opset_version = 18 : si64} {
  %n = torch.operator "onnx.GroupNormalization"(%x, %w, %b) {torch.onnx.num_groups = 3 : si64}
      : (!torch.vtensor<[?,6,32],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[?,6,32],f32>
  %y = torch.operator "onnx.Relu"(%n) : (!torch.vtensor<[?,6,32],f32>) -> !torch.vtensor<[?,6,32],f32>
  return %y : !torch.vtensor<[?,6,32],f32>
}

// A sum of squares needs no Pow beside it.
// CHECK-LABEL: @squares(
// CHECK: "flow.dispatch.workgroups"
// CHECK: arith.mulf %[[X:.+]], %[[X]] : vector<{{[0-9]+}}xf32>
func.func @squares(%x: !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,1],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %squares = torch.operator "onnx.Mul"(%x, %x) : (!torch.vtensor<[4,64],f32>, !torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,64],f32>
  %y = torch.operator "onnx.ReduceSum"(%squares) {torch.onnx.axes = [1 : si64]} : (!torch.vtensor<[4,64],f32>) -> !torch.vtensor<[4,1],f32>
  return %y : !torch.vtensor<[4,1],f32>
}

// One kernel gives both results. A sample's variance divides by one element less.
// CHECK-LABEL: @var_mean(
// CHECK: "flow.dispatch.workgroups"
// CHECK-DAG: arith.constant {{.*}}6.400000e+01
// CHECK-DAG: arith.constant {{.*}}6.300000e+01
func.func @var_mean(%x: !torch.vtensor<[64],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) {
  %true = torch.constant.bool true
  %variance, %mean = torch.aten.var_mean %x, %true : !torch.vtensor<[64],f32>, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %variance, %mean : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}
