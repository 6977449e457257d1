// RUN: onnx-lower-opt %s --target=torch --split-input-file | tee %t | FileCheck %s

// These backends of torch-mlir take the result too, and leave no torch op.
// DEFINE: %{backend} = torch-mlir-opt %t --split-input-file --torch-onnx-to-torch-backend-pipeline
// DEFINE: %{check} = FileCheck %s --implicit-check-not=" torch." --check-prefix
// RUN: %{backend} --torch-backend-to-tosa-backend-pipeline | %{check}=TOSA
// RUN: %{backend} --torch-backend-to-stablehlo-backend-pipeline | %{check}=STABLEHLO
// TOSA: tosa.scatter
// STABLEHLO: stablehlo.scatter

// The result is 1 x 2 x 4 x 8. An index outside [0, 64) goes to a 65th element, which is cut off.
// CHECK-LABEL: @default_shape(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[I]], %[[C0]], %[[C3]] : !torch.vtensor<[1,2,2,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[12],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[FLATTEN]], %[[T0]] : !torch.vtensor<[12],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],i1>
// CHECK-NEXT: %[[T64:.+]] = torch.vtensor.literal(dense<64> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[FLATTEN]], %[[T64]] : !torch.vtensor<[12],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GE]], %[[LT]] : !torch.vtensor<[12],i1>, !torch.vtensor<[12],i1> -> !torch.vtensor<[12],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[FLATTEN]], %[[T64]] : !torch.vtensor<[12],i1>, !torch.vtensor<[12],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],si64>
// CHECK-NEXT: %[[C65:.+]] = torch.constant.int 65
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C65]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ZEROS:.+]] = torch.aten.zeros %[[LIST]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[65],f32>
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[X]], %[[C0]], %[[C3]] : !torch.vtensor<[1,2,2,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[12],f32>
// CHECK-NEXT: %[[SCATTER:.+]] = torch.aten.scatter.src %[[ZEROS]], %[[C0]], %[[WHERE]], %[[FLATTEN]] : !torch.vtensor<[65],f32>, !torch.int, !torch.vtensor<[12],si64>, !torch.vtensor<[12],f32> -> !torch.vtensor<[65],f32>
// CHECK-NEXT: %[[C64:.+]] = torch.constant.int 64
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SLICE:.+]] = torch.aten.slice.Tensor %[[SCATTER]], %[[C0]], %[[C0]], %[[C64]], %[[C1]] : !torch.vtensor<[65],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[64],f32>
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C4:.+]] = torch.constant.int 4
// CHECK-NEXT: %[[C8:.+]] = torch.constant.int 8
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]], %[[C4]], %[[C8]] : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[SLICE]], %[[C0]], %[[LIST]] : !torch.vtensor<[64],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,4,8],f32>
// CHECK-NEXT: return %[[UNFLATTEN]]
func.func @default_shape(%x: !torch.vtensor<[1,2,2,3],f32>, %i: !torch.vtensor<[1,2,2,3],si64>) -> !torch.vtensor<[1,2,4,8],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %result = torch.operator "onnx.MaxUnpool"(%x, %i) {torch.onnx.kernel_shape = [2 : si64, 3 : si64], torch.onnx.strides = [2 : si64, 3 : si64], torch.onnx.pads = [0 : si64, 1 : si64, 0 : si64, 0 : si64]}
      : (!torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>) -> !torch.vtensor<[1,2,4,8],f32>
  return %result : !torch.vtensor<[1,2,4,8],f32>
}

// -----

// output_shape gives 14 elements in place of 12.
// CHECK-LABEL: @given_shape(
// CHECK-SAME: %[[X:[^:]+]]: {{[^%]*}}%[[I:[^:]+]]:
// CHECK-NEXT: %{{.+}} = torch.vtensor.literal(dense<[1, 2, 7]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[I]], %[[C0]], %[[C2]] : !torch.vtensor<[1,2,3],si64>, !torch.int, !torch.int -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[GE:.+]] = torch.aten.ge.Tensor %[[FLATTEN]], %[[T0]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[T14:.+]] = torch.vtensor.literal(dense<14> : tensor<si64>) : !torch.vtensor<[],si64>
// CHECK-NEXT: %[[LT:.+]] = torch.aten.lt.Tensor %[[FLATTEN]], %[[T14]] : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[AND:.+]] = torch.aten.logical_and %[[GE]], %[[LT]] : !torch.vtensor<[6],i1>, !torch.vtensor<[6],i1> -> !torch.vtensor<[6],i1>
// CHECK-NEXT: %[[WHERE:.+]] = torch.aten.where.self %[[AND]], %[[FLATTEN]], %[[T14]] : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
// CHECK-NEXT: %[[C15:.+]] = torch.constant.int 15
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C15]] : (!torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[C6:.+]] = torch.constant.int 6
// CHECK-NEXT: %[[NONE:.+]] = torch.constant.none
// CHECK-NEXT: %[[ZEROS:.+]] = torch.aten.zeros %[[LIST]], %[[C6]], %[[NONE]], %[[NONE]], %[[NONE]] : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[15],f32>
// CHECK-NEXT: %[[FLATTEN:.+]] = torch.aten.flatten.using_ints %[[X]], %[[C0]], %[[C2]] : !torch.vtensor<[1,2,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[6],f32>
// CHECK-NEXT: %[[SCATTER:.+]] = torch.aten.scatter.src %[[ZEROS]], %[[C0]], %[[WHERE]], %[[FLATTEN]] : !torch.vtensor<[15],f32>, !torch.int, !torch.vtensor<[6],si64>, !torch.vtensor<[6],f32> -> !torch.vtensor<[15],f32>
// CHECK-NEXT: %[[C14:.+]] = torch.constant.int 14
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SLICE:.+]] = torch.aten.slice.Tensor %[[SCATTER]], %[[C0]], %[[C0]], %[[C14]], %[[C1]] : !torch.vtensor<[15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[14],f32>
// CHECK-NEXT: %[[C7:.+]] = torch.constant.int 7
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C1]], %[[C2]], %[[C7]] : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[UNFLATTEN:.+]] = torch.aten.unflatten.int %[[SLICE]], %[[C0]], %[[LIST]] : !torch.vtensor<[14],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[1,2,7],f32>
// CHECK-NEXT: return %[[UNFLATTEN]]
func.func @given_shape(%x: !torch.vtensor<[1,2,3],f32>, %i: !torch.vtensor<[1,2,3],si64>) -> !torch.vtensor<[1,2,7],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %shape = torch.vtensor.literal(dense<[1,2,7]> : tensor<3xsi64>) : !torch.vtensor<[3],si64>
  %result = torch.operator "onnx.MaxUnpool"(%x, %i, %shape) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]}
      : (!torch.vtensor<[1,2,3],f32>, !torch.vtensor<[1,2,3],si64>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[1,2,7],f32>
  return %result : !torch.vtensor<[1,2,7],f32>
}
