# Nothing here is compiled. This file lets a CMake project lower models as a build step, run the
# test suites and install the Python packages. docs/install.md describes all three.
cmake_minimum_required(VERSION 3.21)
project(OnnxLower LANGUAGES NONE)

option(ONNX_LOWER_INCLUDE_TESTS "Add the check-onnx-lower targets and the CTest entries"
  ${PROJECT_IS_TOP_LEVEL})
set(ONNX_LOWER_PYTHON_INSTALL_DIR "python_packages/onnx_lower" CACHE STRING
  "Where the Python packages are installed, relative to the prefix")

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
include(cmake/OnnxLower.cmake)
onnx_lower_use_packages("${PROJECT_SOURCE_DIR}/python" "${PROJECT_SOURCE_DIR}/patterns")

if(ONNX_LOWER_INCLUDE_TESTS)
  enable_testing()
  include(cmake/Tests.cmake)
endif()

install(DIRECTORY python/onnx_lower patterns/onnx_lower_patterns
  DESTINATION "${ONNX_LOWER_PYTHON_INSTALL_DIR}"
  COMPONENT OnnxLower
  PATTERN __pycache__ EXCLUDE)
configure_file(cmake/OnnxLowerConfig.cmake.in OnnxLowerConfig.cmake @ONLY)
install(FILES cmake/OnnxLower.cmake cmake/run_opt.py cmake/with_packages.py
  "${PROJECT_BINARY_DIR}/OnnxLowerConfig.cmake"
  DESTINATION lib/cmake/OnnxLower
  COMPONENT OnnxLower)
