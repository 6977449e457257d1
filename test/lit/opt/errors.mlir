// RUN: rm -f %t
// RUN: not onnx-lower-opt %s --split-input-file -o %t 2>&1 | FileCheck %s
// RUN: not test -e %t
// RUN: not onnx-lower-opt %s --split-input-file --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=VERIFY

// CHECK: errors.mlir:[[@LINE+4]]:8: error: cannot lower onnx.MaxPool: kernel_shape is missing
// VERIFY: error: unexpected error: cannot lower onnx.MaxPool
func.func @by_line(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x)
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
  return %y : !torch.vtensor<[1,1,8],f32>
}

// -----

// CHECK: error: cannot lower onnx.MaxPool 'stem/pool': kernel_shape is missing
func.func @by_name(%x: !torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.MaxPool"(%x)
      : (!torch.vtensor<[1,1,8],f32>) -> !torch.vtensor<[1,1,8],f32> loc("stem/pool")
  return %y : !torch.vtensor<[1,1,8],f32>
}

// -----

// CHECK: errors.mlir:[[@LINE+1]]:{{.*}}: error: custom op 'nonsense' is unknown
nonsense

// -----

// VERIFY: errors.mlir:[[@LINE+1]]: error: expected error "{{.*}}" was not produced
// expected-error @+1 {{in vain}}
func.func private @fine()
