// RUN: onnx-lower-opt %s --target=iree-cpu -o %t.mlir
// RUN: FileCheck %s --implicit-check-not='"onnx.' < %t.mlir

// Bytecode goes out and comes in, and a second run changes nothing.
// RUN: onnx-lower-opt - --target=iree-cpu --emit-bytecode < %s | onnx-lower-opt | diff - %t.mlir
// RUN: onnx-lower-opt %t.mlir --target=iree-cpu | diff - %t.mlir

// Other ops stay as they are.
// CHECK: torch.operator "onnx.Softmax"

// RUN: onnx-lower-opt %s --operators=Pow | FileCheck %s --check-prefix=ONLY
// ONLY: linalg.generic
// ONLY: torch.operator "onnx.MaxPool"

// RUN: onnx-lower-opt %s --mlir-print-debuginfo | FileCheck %s --check-prefix=LOC
// LOC-DAG: #[[POOL:.*]] = loc("pool 1")
// LOC-DAG: torch_c.from_builtin_tensor {{.*}} !torch.vtensor<[1,1,7],f32> loc(#[[POOL]])

func.func @main(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %r = torch.operator "onnx.Softmax"(%x) : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
  %p = torch.operator "onnx.Pow"(%r, %x) : (!torch.vtensor<[1,1,8],f32>, !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
  %y = torch.operator "onnx.MaxPool"(%p) {torch.onnx.kernel_shape = [2 : si64]}
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,7],f32> loc("pool 1")
  return %y : !torch.vtensor<[1,1,7],f32>
}
