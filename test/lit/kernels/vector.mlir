// RUN: onnx-lower-opt %s --target=vector --vector-bits=256 --finish \
// RUN:   | FileCheck %s --implicit-check-not=torch --implicit-check-not=iree --implicit-check-not=flow.

// The target `vector` puts upstream ops around a kernel, and `--finish` lowers the other nodes.

// CHECK-LABEL: @workgroups(
// CHECK-SAME: %[[X:.+]]: tensor<?x8x?xf32>) -> tensor<?x8x?xf32>
//   The kernel reads a flat tensor, and writes a new buffer.
// CHECK: %[[FLAT:.+]] = tensor.collapse_shape %[[X]]
// CHECK: %[[BUFFER:.+]] = memref.alloc(%{{.+}}) {{.*}}alignment = 64{{.*}} : memref<?xf32>
//   Each workgroup is one step of a parallel loop.
// CHECK: scf.parallel
// CHECK:   vector.transfer_read %[[FLAT]]
// CHECK:   vector.store %{{.+}}, %[[BUFFER]]
//   The end of a row is stored under a mask.
// CHECK:   vector.maskedstore %[[BUFFER]]
// CHECK:   scf.reduce
//   The buffer belongs to its tensor alone, so bufferization needs no copy.
// CHECK: %[[RESULT:.+]] = bufferization.to_tensor %[[BUFFER]] restrict writable
// CHECK: tensor.expand_shape %[[RESULT]]
//   The Sin is torch-mlir's.
// CHECK: linalg.generic
// CHECK:   math.sin
func.func @workgroups(%x: !torch.vtensor<[?,8,?],f32>) -> !torch.vtensor<[?,8,?],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %max = torch.operator "onnx.MaxPool"(%x) {torch.onnx.kernel_shape = [3 : si64]}
      : (!torch.vtensor<[?,8,?],f32>) -> !torch.vtensor<[?,8,?],f32>
  %y = torch.operator "onnx.Sin"(%max) : (!torch.vtensor<[?,8,?],f32>) -> !torch.vtensor<[?,8,?],f32>
  return %y : !torch.vtensor<[?,8,?],f32>
}

// Too little work to share needs no parallel loop. Scratch is a buffer like any other.
// CHECK-LABEL: @one_workgroup(
// CHECK: memref.alloc() {{.*}} : memref<8xf32>
// CHECK-NOT: scf.parallel
// CHECK: memref.alloc() {{.*}} : memref<128xf32>
// CHECK-NOT: scf.parallel
// CHECK: return
func.func @one_workgroup(%x: !torch.vtensor<[1,8,40],f32>) -> !torch.vtensor<[1,8,1],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.GlobalAveragePool"(%x)
      : (!torch.vtensor<[1,8,40],f32>) -> !torch.vtensor<[1,8,1],f32>
  return %y : !torch.vtensor<[1,8,1],f32>
}
