# check-onnx-lower, its two halves, and a CTest entry for each half.

set(ONNX_LOWER_LIT_ARGS "-sv" CACHE STRING "Options for lit")
set(ONNX_LOWER_PYTEST_ARGS "" CACHE STRING "Options for pytest")
separate_arguments(lit_options NATIVE_COMMAND "${ONNX_LOWER_LIT_ARGS}")
separate_arguments(pytest_options NATIVE_COMMAND "${ONNX_LOWER_PYTEST_ARGS}")

onnx_lower_require_modules("Install lit, pass -DONNX_LOWER_INCLUDE_TESTS=OFF" lit)
execute_process(
  COMMAND "${Python3_EXECUTABLE}" -B -c "import sysconfig; print(sysconfig.get_path('scripts'))"
  OUTPUT_VARIABLE python_scripts
  OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)
find_program(ONNX_LOWER_LIT lit HINTS "${python_scripts}" REQUIRED)

add_custom_target(check-onnx-lower)

function(onnx_lower_add_suite name)
  get_property(with_environment GLOBAL PROPERTY ONNX_LOWER_WITH_ENVIRONMENT)
  add_custom_target(check-onnx-lower-${name}
    COMMAND ${with_environment} ${ARGN}
    USES_TERMINAL VERBATIM)
  add_dependencies(check-onnx-lower check-onnx-lower-${name})
  add_test(NAME onnx-lower-${name} COMMAND ${with_environment} ${ARGN})
endfunction()

onnx_lower_add_suite(lit
  "${CMAKE_COMMAND}" -E env "ONNX_LOWER_LIT_OUTPUT=${PROJECT_BINARY_DIR}/lit"
  "${ONNX_LOWER_LIT}" ${lit_options} "${PROJECT_SOURCE_DIR}/test/lit")

# These tests call onnx-lower-opt by name, so the project itself must be installed too.
onnx_lower_missing_modules(missing onnx_lower iree pytest hypothesis onnxruntime z3)
if(missing)
  string(CONCAT advice "check-onnx-lower-e2e needs Python packages that are missing: ${missing}. "
    "Run `pip install -e '${PROJECT_SOURCE_DIR}[dev]'`, and configure again.")
  message(STATUS "${advice}")
  onnx_lower_add_suite(e2e
    "${Python3_EXECUTABLE}" -c "raise SystemExit(__import__('sys').argv[1])" "${advice}")
else()
  onnx_lower_add_suite(e2e
    "${Python3_EXECUTABLE}" -m pytest ${pytest_options} "${PROJECT_SOURCE_DIR}/test/e2e"
    "--basetemp=${PROJECT_BINARY_DIR}/pytest" -o "cache_dir=${PROJECT_BINARY_DIR}/pytest-cache")
endif()
