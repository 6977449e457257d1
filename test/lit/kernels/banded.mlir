// RUN: onnx-lower-opt %s --target=vector --vector-bits=256 | FileCheck %s

// A band has 76 windows, and so 153 rows of 40 elements. With the room beside them that is 6167.
// CHECK-LABEL: @exp_before_an_average(
// CHECK: scf.parallel
// CHECK: memref.alloc() {{.*}} memref<6167xf32>
//
// The formula stands once, and fills the scratch 32 elements at a time.
// CHECK: vector.transfer_read {{.*}} tensor<8000xf32>, vector<32xf32>
// CHECK: vector.fma
// CHECK: vector.store {{.*}} memref<6167xf32>, vector<32xf32>
//
// The windows read only the scratch. A ninth in two parts stands for the division.
// CHECK-NOT: vector.transfer_read
// CHECK: vector.load {{.*}} memref<6167xf32>
// CHECK-NOT: vector.transfer_read
// CHECK: math.fma
// CHECK-NOT: scf.parallel
// CHECK: return
func.func @exp_before_an_average(%x: !torch.vtensor<[1,1,200,40],f32>) -> !torch.vtensor<[1,1,99,19],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %a = torch.operator "onnx.Exp"(%x)
      : (!torch.vtensor<[1,1,200,40],f32>) -> !torch.vtensor<[1,1,200,40],f32>
  %y = torch.operator "onnx.AveragePool"(%a) {torch.onnx.kernel_shape = [3 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 2 : si64]}
      : (!torch.vtensor<[1,1,200,40],f32>) -> !torch.vtensor<[1,1,99,19],f32>
  return %y : !torch.vtensor<[1,1,99,19],f32>
}
