# A project that lowers its model at build time.
cmake_minimum_required(VERSION 3.21)
project(Parent LANGUAGES NONE)

option(USE_INSTALLED_ONNX_LOWER "Find an installed onnx-lower instead of adding its sources" OFF)
if(USE_INSTALLED_ONNX_LOWER)
  find_package(OnnxLower REQUIRED)
else()
  add_subdirectory(../.. onnx-lower)
endif()

onnx_lower_add_model(gem-linalg ALL MODEL gem.onnxtxt OUTPUT gem.linalg.mlir)
onnx_lower_add_model(gem-torch ALL MODEL gem.onnxtxt OUTPUT gem.torch.mlirbc
  TARGET torch OPTIONS --emit-bytecode)
