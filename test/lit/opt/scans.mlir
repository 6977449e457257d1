// RUN: onnx-lower-opt %s | FileCheck %s

// Loops with scan inputs and outputs, as torch.prim.Loop.

!state = !torch.vtensor<[2],f32>
!columns = !torch.vtensor<[2,3],f32>
!rows = !torch.vtensor<[3,2],f32>
!n = !torch.vtensor<[],si64>
!c = !torch.vtensor<[],i1>

// The first input is read along its last axis, from the end. The output is written row by row, also
// from the end. The two inputs must have as many steps.
// CHECK-LABEL: @axes_and_directions(
// CHECK-SAME: %[[FIRST:[^:]+]]: {{[^%]*}}%[[X:[^:]+]]: {{[^%]*}}%[[Z:[^:]+]]:
// CHECK-NEXT: %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[X]], %[[C1]] : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[SIZE_2:.+]] = torch.aten.size.int %[[Z]], %[[C0]] : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[EQ:.+]] = torch.aten.eq.int %[[SIZE]], %[[SIZE_2]] : !torch.int, !torch.int -> !torch.bool
// CHECK-NEXT: torch.runtime.assert %[[EQ]], "onnx.Scan: its inputs differ in length"
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[C6004799503160661:.+]] = torch.constant.int 6004799503160661
// CHECK-NEXT: %{{.+}} = torch.prim.min.int %[[SIZE]], %[[C6004799503160661]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C3]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BROADCAST_TO:.+]] = torch.aten.broadcast_to %[[T0]], %[[LIST]] : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[LOOP:.+]]:2 = torch.prim.Loop %[[SIZE]], %[[TRUE]], init(%[[FIRST]], %[[BROADCAST_TO]]) {
// CHECK-NEXT: ^bb0(%[[ARG:.+]]: !torch.int, %[[ARG_2:.+]]: !torch.vtensor<[2],f32>, %[[ARG_3:.+]]: !torch.vtensor<[3,2],f32>):
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT:   %[[SUB_2:.+]] = torch.aten.sub.int %[[SUB]], %[[ARG]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[SELECT:.+]] = torch.aten.select.int %[[X]], %[[C1]], %[[SUB_2]] : !torch.vtensor<[2,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[2],f32>
// CHECK-NEXT:   %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT:   %[[SELECT_2:.+]] = torch.aten.select.int %[[Z]], %[[C0]], %[[ARG]] : !torch.vtensor<[3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2],f32>
// CHECK-NEXT:   %[[OPERATOR:.+]] = torch.operator "onnx.Mul"(%[[SELECT]], %[[SELECT_2]]) : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> 
// CHECK-NEXT:   %[[OPERATOR_2:.+]] = torch.operator "onnx.Add"(%[[ARG_2]], %[[OPERATOR]]) : (!torch.vtensor<[2],f32>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> 
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[SUB:.+]] = torch.aten.sub.int %[[SIZE]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT:   %[[SUB_2:.+]] = torch.aten.sub.int %[[SUB]], %[[ARG]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT:   %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT:   %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[OPERATOR]], %[[C0]] : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[ADD:.+]] = torch.aten.add.int %[[SUB_2]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT:   %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[SLICE_SCATTER:.+]] = torch.aten.slice_scatter %[[ARG_3]], %[[UNSQUEEZE]], %[[C0]], %[[SUB_2]], %[[ADD]], %[[C1]] : !torch.vtensor<[3,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
// CHECK-NEXT:   %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT:   torch.prim.Loop.condition %[[TRUE]], iter(%[[OPERATOR_2]], %[[SLICE_SCATTER]] : !torch.vtensor<[2],f32>, !torch.vtensor<[3,2],f32>)
// CHECK-NEXT: } : (!torch.int, !torch.bool, !torch.vtensor<[2],f32>, !torch.vtensor<[3,2],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[3,2],f32>)
// CHECK-NEXT: return %[[LOOP]]#0, %[[LOOP]]#1
func.func @axes_and_directions(%first: !state, %x: !columns, %z: !rows) -> (!state, !rows)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %last, %all = torch.operator "onnx.Scan"(%first, %x, %z) {torch.onnx.num_scan_inputs = 2 : si64, torch.onnx.scan_input_axes = [-1 : si64, 0 : si64], torch.onnx.scan_input_directions = [1 : si64, 0 : si64], torch.onnx.scan_output_directions = [1 : si64]}
      : (!state, !columns, !rows) -> (!state, !rows) {
  ^bb0(%total: !state, %column: !state, %row: !state):
    %a = torch.operator "onnx.Mul"(%column, %row) : (!state, !state) -> !state
    %b = torch.operator "onnx.Add"(%total, %a) : (!state, !state) -> !state
    torch.operator_terminator %b, %a : !state, !state
  }
  return %last, %all : !state, !rows
}

// With no state, and the output along its last axis.
// CHECK-LABEL: @no_state(
// CHECK-SAME: %[[Z:[^:]+]]:
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[SIZE:.+]] = torch.aten.size.int %[[Z]], %[[C0]] : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.int
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[C6004799503160661:.+]] = torch.constant.int 6004799503160661
// CHECK-NEXT: %{{.+}} = torch.prim.min.int %[[SIZE]], %[[C6004799503160661]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[C3:.+]] = torch.constant.int 3
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[C2]], %[[C3]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BROADCAST_TO:.+]] = torch.aten.broadcast_to %[[T0]], %[[LIST]] : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[LOOP:.+]] = torch.prim.Loop %[[SIZE]], %[[TRUE]], init(%[[BROADCAST_TO]]) {
// CHECK-NEXT: ^bb0(%[[ARG:.+]]: !torch.int, %[[ARG_2:.+]]: !torch.vtensor<[2,3],f32>):
// CHECK-NEXT:   %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT:   %[[SELECT:.+]] = torch.aten.select.int %[[Z]], %[[C0]], %[[ARG]] : !torch.vtensor<[3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2],f32>
// CHECK-NEXT:   %[[OPERATOR:.+]] = torch.operator "onnx.Neg"(%[[SELECT]]) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> 
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[OPERATOR]], %[[C1]] : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[2,1],f32>
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[ADD:.+]] = torch.aten.add.int %[[ARG]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[C1_2:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[SLICE_SCATTER:.+]] = torch.aten.slice_scatter %[[ARG_2]], %[[UNSQUEEZE]], %[[C1]], %[[ARG]], %[[ADD]], %[[C1_2]] : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT:   %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT:   torch.prim.Loop.condition %[[TRUE]], iter(%[[SLICE_SCATTER]] : !torch.vtensor<[2,3],f32>)
// CHECK-NEXT: } : (!torch.int, !torch.bool, !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32>
// CHECK-NEXT: return %[[LOOP]]
func.func @no_state(%z: !rows) -> !columns attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %all = torch.operator "onnx.Scan"(%z) {torch.onnx.num_scan_inputs = 1 : si64, torch.onnx.scan_output_axes = [1 : si64]}
      : (!rows) -> !columns {
  ^bb0(%row: !state):
    %a = torch.operator "onnx.Neg"(%row) : (!state) -> !state
    torch.operator_terminator %a : !state
  }
  return %all : !columns
}

// A false first condition leaves no step, and a negative count none either.
// CHECK-LABEL: @counted(
// CHECK-SAME: %[[N:[^:]+]]: {{[^%]*}}%[[GO:[^:]+]]: {{[^%]*}}%[[FIRST:[^:]+]]:
// CHECK-NEXT: %[[ITEM:.+]] = torch.aten.item %[[N]] : !torch.vtensor<[],si64> -> !torch.int
// CHECK-NEXT: %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT: %[[MAX:.+]] = torch.prim.max.int %[[ITEM]], %[[C0]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[ITEM:.+]] = torch.aten.item %[[GO]] : !torch.vtensor<[],i1> -> !torch.int
// CHECK-NEXT: %[[BOOL:.+]] = torch.aten.Bool.int %[[ITEM]] : !torch.int -> !torch.bool
// CHECK-NEXT: %[[CAST:.+]] = torch.aten.Int.bool %[[BOOL]] : !torch.bool -> !torch.int
// CHECK-NEXT: %[[MUL:.+]] = torch.aten.mul.int %[[MAX]], %[[CAST]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[T0:.+]] = torch.vtensor.literal(dense<0.000000e+00> : tensor<f32>) : !torch.vtensor<[],f32>
// CHECK-NEXT: %[[C18014398509481984:.+]] = torch.constant.int 18014398509481984
// CHECK-NEXT: %[[MIN:.+]] = torch.prim.min.int %[[MUL]], %[[C18014398509481984]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT: %[[C2:.+]] = torch.constant.int 2
// CHECK-NEXT: %[[LIST:.+]] = torch.prim.ListConstruct %[[MIN]], %[[C2]] : (!torch.int, !torch.int) -> !torch.list<int>
// CHECK-NEXT: %[[BROADCAST_TO:.+]] = torch.aten.broadcast_to %[[T0]], %[[LIST]] : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[?,2],f32>
// CHECK-NEXT: %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT: %[[LOOP:.+]]:2 = torch.prim.Loop %[[MUL]], %[[TRUE]], init(%[[FIRST]], %[[BROADCAST_TO]]) {
// CHECK-NEXT: ^bb0(%[[ARG:.+]]: !torch.int, %[[ARG_2:.+]]: !torch.vtensor<[2],f32>, %[[ARG_3:.+]]: !torch.vtensor<[?,2],f32>):
// CHECK-NEXT:   %[[NUMTOTENSOR:.+]] = torch.prim.NumToTensor.Scalar %[[ARG]] : !torch.int -> !torch.vtensor<[],si64>
// CHECK-NEXT:   %[[LIST:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT:   %{{.+}} = torch.aten.broadcast_to %[[NUMTOTENSOR]], %[[LIST]] : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
// CHECK-NEXT:   %[[CST:.+]] = torch.vtensor.literal(dense<true> : tensor<i1>) : !torch.vtensor<[],i1>
// CHECK-NEXT:   %[[LIST:.+]] = torch.prim.ListConstruct  : () -> !torch.list<int>
// CHECK-NEXT:   %{{.+}} = torch.aten.broadcast_to %[[CST]], %[[LIST]] : !torch.vtensor<[],i1>, !torch.list<int> -> !torch.vtensor<[],i1>
// CHECK-NEXT:   %[[OPERATOR:.+]] = torch.operator "onnx.Neg"(%[[ARG_2]]) : (!torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32> 
// CHECK-NEXT:   %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT:   %[[UNSQUEEZE:.+]] = torch.aten.unsqueeze %[[ARG_2]], %[[C0]] : !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[ADD:.+]] = torch.aten.add.int %[[ARG]], %[[C1]] : !torch.int, !torch.int -> !torch.int
// CHECK-NEXT:   %[[C0:.+]] = torch.constant.int 0
// CHECK-NEXT:   %[[C1:.+]] = torch.constant.int 1
// CHECK-NEXT:   %[[SLICE_SCATTER:.+]] = torch.aten.slice_scatter %[[ARG_3]], %[[UNSQUEEZE]], %[[C0]], %[[ARG]], %[[ADD]], %[[C1]] : !torch.vtensor<[?,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,2],f32>
// CHECK-NEXT:   %[[TRUE:.+]] = torch.constant.bool true
// CHECK-NEXT:   torch.prim.Loop.condition %[[TRUE]], iter(%[[OPERATOR]], %[[SLICE_SCATTER]] : !torch.vtensor<[2],f32>, !torch.vtensor<[?,2],f32>)
// CHECK-NEXT: } : (!torch.int, !torch.bool, !torch.vtensor<[2],f32>, !torch.vtensor<[?,2],f32>) -> (!torch.vtensor<[2],f32>, !torch.vtensor<[?,2],f32>)
// CHECK-NEXT: return %[[LOOP]]#0, %[[LOOP]]#1
func.func @counted(%n: !n, %go: !c, %first: !state) -> (!state, !torch.vtensor<[?,2],f32>)
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %last, %all = torch.operator "onnx.Loop"(%n, %go, %first) : (!n, !c, !state) -> (!state, !torch.vtensor<[?,2],f32>) {
  ^bb0(%i: !n, %condition: !c, %total: !state):
    %a = torch.operator "onnx.Neg"(%total) : (!state) -> !state
    torch.operator_terminator %condition, %a, %total : !c, !state, !state
  }
  return %last, %all : !state, !torch.vtensor<[?,2],f32>
}
