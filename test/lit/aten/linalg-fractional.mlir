// RUN: onnx-lower-opt %s --plain | torch-mlir-opt --cse | FileCheck %s

// The rows take sample 1 and the columns sample 0. Their steps are (7 - 2) / 2 and (6 - 3) / 1.
// CHECK-LABEL: @planes(
// CHECK: linalg.generic
// CHECK-SAME: outs(%{{.+}} : tensor<2x3x3x2xf32>, tensor<2x3x3x2xi64>)
// CHECK: %[[ITEM:.+]] = linalg.index 0
// CHECK: %[[CHANNEL:.+]] = linalg.index 1
// CHECK: tensor.extract %{{.+}}[%[[ITEM]], %[[CHANNEL]], %c1{{[]_]}}
// CHECK: arith.constant 2.500000e+00
// CHECK: tensor.extract %{{.+}}[%[[ITEM]], %[[CHANNEL]], %c0{{[]_]}}
// CHECK: arith.constant 3.000000e+00
// CHECK-COUNT-2: scf.for
func.func @planes(%x: !torch.vtensor<[2,3,7,6],f32>, %samples: !torch.vtensor<[2,3,2],f32>)
    -> (!torch.vtensor<[2,3,3,2],f32>, !torch.vtensor<[2,3,3,2],si64>) {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %kernel = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %size = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %y, %indices = torch.operator "torch.aten.fractional_max_pool2d"(%x, %kernel, %size, %samples)
      : (!torch.vtensor<[2,3,7,6],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,3,2],f32>)
      -> (!torch.vtensor<[2,3,3,2],f32>, !torch.vtensor<[2,3,3,2],si64>)
  return %y, %indices : !torch.vtensor<[2,3,3,2],f32>, !torch.vtensor<[2,3,3,2],si64>
}

// A dynamic size is checked, and indices that nothing reads are not computed.
// CHECK-LABEL: @volumes(
// CHECK: cf.assert %{{.+}}, "aten.fractional_max_pool3d: so many windows don't fit the input"
// CHECK: linalg.generic
// CHECK-SAME: outs(%{{[^,]+}} : tensor<2x2x2x2xf32>)
// CHECK-COUNT-3: scf.for
func.func @volumes(%x: !torch.vtensor<[2,4,5,?],f32>, %samples: !torch.vtensor<[1,2,3],f32>)
    -> !torch.vtensor<[2,2,2,2],f32> {
  %int2 = torch.constant.int 2
  %twos = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y, %indices = torch.operator "torch.aten.fractional_max_pool3d"(%x, %twos, %twos, %samples)
      : (!torch.vtensor<[2,4,5,?],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,2,3],f32>)
      -> (!torch.vtensor<[2,2,2,2],f32>, !torch.vtensor<[2,2,2,2],si64>)
  return %y : !torch.vtensor<[2,2,2,2],f32>
}
