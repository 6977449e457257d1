// RUN: onnx-lower-opt %s | torch-mlir-opt --mlir-print-local-scope | FileCheck %s

// 8 columns into 3: 0 to 3, 2 to 6 and 5 to 8. The index is row * 8 + column.
// CHECK-LABEL: @uneven(
//
// The bounds of the columns. The rows divide evenly, in twos.
// CHECK: %[[ROW:.+]] = linalg.index 2
// CHECK: %[[WINDOW:.+]] = linalg.index 3
// CHECK: %[[NEXT:.+]] = arith.addi %[[WINDOW]], %c1{{[_ ]}}
// CHECK: %[[SCALED:.+]] = arith.muli %[[NEXT]], %c8{{[_ ]}}
// CHECK: %[[UP:.+]] = arith.addi %[[SCALED]], %c2{{[_ ]}}
// CHECK: %[[END:.+]] = arith.divui %[[UP]], %c3{{[_ ]}}
// CHECK: %[[SCALED:.+]] = arith.muli %[[WINDOW]], %c8{{[_ ]}}
// CHECK: %[[START:.+]] = arith.divui %[[SCALED]], %c3{{[_ ]}}
// CHECK: %[[TAPS:.+]] = arith.subi %[[END]], %[[START]]
// CHECK: arith.muli %[[ROW]], %c2{{[_ ]}}
// CHECK: scf.for %{{.+}} = %{{.+}} to %c2{{[_ ]}}
// CHECK: scf.for %{{.+}} = %{{.+}} to %[[TAPS]]
// CHECK: tensor.extract %{{.+}}[%{{.+}}, %{{.+}}, %[[H:.+]], %[[W:.+]]] : tensor<1x2x4x8xf32>
// CHECK: %[[ROW_START:.+]] = arith.muli %[[H]], %c8{{[_ ]}}
// CHECK: arith.addi %[[ROW_START]], %[[W]]
func.func @uneven(%x: !torch.vtensor<[1,2,4,8],f32>) -> (!torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>) {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %list_2_3 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool2d %x, %list_2_3
      : !torch.vtensor<[1,2,4,8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>
  return %y, %i : !torch.vtensor<[1,2,2,3],f32>, !torch.vtensor<[1,2,2,3],si64>
}

// Windows of 2 by 1 by 3 slide as any others do.
// CHECK-LABEL: @even(
// CHECK: linalg.generic {{.*}} -> (d0, d1 * 2 + d4, d2, d3 * 3 + d5)>
// CHECK-SAME: ins({{.*}} : tensor<2x4x3x6xf32>, tensor<2x3xf32>)
//
// The reduction leaves the middle axis out of a position. It is added afterwards.
// CHECK: %[[IS_EMPTY:.+]] = arith.cmpi eq, %{{.+}}, %c2147483647{{[_ ]}}
// CHECK: linalg.index 2
// CHECK: arith.muli %{{.+}}, %c6{{[_ ]}}
func.func @even(%x: !torch.vtensor<[2,4,3,6],f32>) -> (!torch.vtensor<[2,2,3,2],f32>, !torch.vtensor<[2,2,3,2],si64>) {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %list_2_3_2 = torch.prim.ListConstruct %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool3d %x, %list_2_3_2
      : !torch.vtensor<[2,4,3,6],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,2],f32>, !torch.vtensor<[2,2,3,2],si64>
  return %y, %i : !torch.vtensor<[2,2,3,2],f32>, !torch.vtensor<[2,2,3,2],si64>
}

// Without indices, the loop carries the maximum alone.
// CHECK-LABEL: @dynamic(
// CHECK: %[[SIZE:.+]] = tensor.dim
//
// Each bound is estimated in floats, and then made exact, so that no product overflows.
// CHECK: %[[WINDOW:.+]] = linalg.index 1
// CHECK: %[[NEXT:.+]] = arith.addi %[[WINDOW]], %c1{{[_ ]}}
// CHECK: arith.muli %[[NEXT]], %[[SIZE]]
// CHECK: %[[UP:.+]] = arith.addi %{{.+}}, %c2{{[_ ]}}
// CHECK: %[[REST:.+]] = arith.divui %[[UP]], %c3{{[_ ]}}
// CHECK: %[[END:.+]] = arith.addi %[[REST]]
// CHECK: arith.muli %[[WINDOW]], %[[SIZE]]
// CHECK: %[[REST:.+]] = arith.divui %{{.+}}, %c3{{[_ ]}}
// CHECK: %[[START:.+]] = arith.addi %[[REST]]
// CHECK: %[[TAPS:.+]] = arith.subi %[[END]], %[[START]]
// CHECK: scf.for %{{.+}} = %{{.+}} to %[[TAPS]] step {{.*}} -> (f32) {
// CHECK-NOT: i64
// CHECK: return
func.func @dynamic(%x: !torch.vtensor<[2,?],f32>) -> !torch.vtensor<[2,3],f32> {
  %int3 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %y, %i = torch.aten.adaptive_max_pool1d %x, %list_3
      : !torch.vtensor<[2,?],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],si64>
  return %y : !torch.vtensor<[2,3],f32>
}
