// RUN: onnx-lower-opt %s --target=iree-cpu --vector-bits=128 | iree-opt --cse | FileCheck %s

// Exp and its family, which a kernel computes with no library call.

// The power of two is two factors, so that results overflow and underflow where they should.
// CHECK-LABEL: @exp(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LOW:.+]] = arith.constant dense<-104.041389>
// CHECK-DAG: %[[HIGH:.+]] = arith.constant dense<8.900010e+01>
// CHECK-DAG: %[[LOG2_E:.+]] = arith.constant dense<1.44269502>
// CHECK-DAG: %[[EXPONENT:.+]] = arith.constant dense<2139095040>
//
// The argument is clamped just past underflow and overflow, and reduced by whole octaves.
// CHECK: arith.cmpf olt, %{{.+}}, %[[LOW]]
// CHECK: arith.cmpf ogt, %{{.+}}, %[[HIGH]]
// CHECK: vector.fma %{{.+}}, %[[LOG2_E]]
//
// The two factors are built from exponent bits.
// CHECK: %[[FIRST:.+]] = arith.andi %{{.+}}, %[[EXPONENT]]
// CHECK: arith.subi %{{.+}}, %[[FIRST]]
// CHECK-COUNT-2: arith.mulf
// CHECK: vector.transfer_write
func.func @exp(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Exp"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// One factor does, since 1 is added to it. The rest of exp is a ratio, which shares the division.
// CHECK-LABEL: @sigmoid(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LOW:.+]] = arith.constant dense<-88.7020416>
// CHECK-DAG: %[[HIGH:.+]] = arith.constant dense<86.9899673>
// CHECK-DAG: %[[FRACTION_BITS:.+]] = arith.constant dense<23>
// CHECK: arith.cmpf olt, %{{.+}}, %[[LOW]]
// CHECK: arith.cmpf ogt, %{{.+}}, %[[HIGH]]
// CHECK: %[[ABOVE:.+]] = arith.addf %[[EVEN:.+]], %[[R:.+]] :
// CHECK-NEXT: %[[BELOW:.+]] = arith.subf %[[EVEN]], %[[R]]
// CHECK-NEXT: arith.shli %{{.+}}, %[[FRACTION_BITS]]
// CHECK: %[[SUM:.+]] = vector.fma %[[BELOW]], %{{.+}}, %[[ABOVE]]
// CHECK-NEXT: arith.divf %[[ABOVE]], %[[SUM]]
func.func @sigmoid(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Sigmoid"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// From exp(2 |x|) - 1, which is accurate near 0, and the sign of x.
// CHECK-LABEL: @tanh(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LIMIT:.+]] = arith.constant dense<1.000000e+01>
// CHECK-DAG: %[[SIGN:.+]] = arith.constant dense<-2147483648>
//
// From 10 on the result is 1.
// CHECK: %[[SIZE:.+]] = math.absf
// CHECK: arith.cmpf ogt, %[[SIZE]], %[[LIMIT]]
// CHECK: arith.divf
// CHECK: arith.andi %{{.+}}, %[[SIGN]]
// CHECK: arith.ori
func.func @tanh(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Tanh"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// 1 - exp(a polynomial in |x|), and the sign of x.
// CHECK-LABEL: @erf(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LIMIT:.+]] = arith.constant dense<3.950000e+00>
// CHECK-DAG: %[[SIGN:.+]] = arith.constant dense<-2147483648>
//
// From 3.95 on the result is 1.
// CHECK: %[[SIZE:.+]] = math.absf
// CHECK: arith.cmpf ogt, %[[SIZE]], %[[LIMIT]]
// CHECK: math.absf
// CHECK: arith.andi %{{.+}}, %[[SIGN]]
// CHECK: arith.ori
func.func @erf(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Erf"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// A GELU's 1 + erf is a ratio of polynomials and three squarings, with no exp.
// CHECK-LABEL: @gelu(
// CHECK: flow.dispatch.workgroups
// CHECK-NOT: arith.shli
// CHECK: arith.divf
// CHECK-COUNT-3: vector.fma
// CHECK-NOT: arith.shli
// CHECK: vector.transfer_write
func.func @gelu(%x: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[32],f32>
  %y = torch.operator "onnx.Gelu"(%a)
      : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %y : !torch.vtensor<[32],f32>
}

// A longer series, and a wider range.
// CHECK-LABEL: @exp_of_float64(
// CHECK: flow.dispatch.workgroups
// CHECK-DAG: %[[LOW:.+]] = arith.constant dense<-745.20253381999714>
// CHECK-DAG: %[[HIGH:.+]] = arith.constant dense<710.059971765608>
// CHECK-DAG: %[[LAST_TERM:.+]] = arith.constant dense<2.5105207029991692E-8>
// CHECK-DAG: %[[EXPONENT:.+]] = arith.constant dense<9218868437227405312>
// CHECK: arith.cmpf olt, %{{.+}}, %[[LOW]]
// CHECK: arith.cmpf ogt, %{{.+}}, %[[HIGH]]
//
// CHECK: arith.andi %{{.+}}, %[[EXPONENT]]
//
// The series starts from 1 / 11!.
// CHECK: vector.fma %[[LAST_TERM]]
func.func @exp_of_float64(%x: !torch.vtensor<[32],f64>) -> !torch.vtensor<[32],f64>
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %two = torch.vtensor.literal(dense<2.0> : tensor<f64>) : !torch.vtensor<[],f64>
  %a = torch.operator "onnx.Pow"(%x, %two)
      : (!torch.vtensor<[32],f64>, !torch.vtensor<[],f64>) -> !torch.vtensor<[32],f64>
  %y = torch.operator "onnx.Exp"(%a)
      : (!torch.vtensor<[32],f64>) -> !torch.vtensor<[32],f64>
  return %y : !torch.vtensor<[32],f64>
}
