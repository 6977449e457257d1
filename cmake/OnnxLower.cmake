# The functions that both the source tree and an installed copy offer.

# Set `result` to those of the modules after it that Python3_EXECUTABLE can't find.
function(onnx_lower_missing_modules result)
  execute_process(
    COMMAND "${Python3_EXECUTABLE}" -B -c [[
import importlib.util, sys
print(", ".join(name for name in sys.argv[1:] if not importlib.util.find_spec(name)))
]] ${ARGN}
    OUTPUT_VARIABLE missing
    OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${missing}" PARENT_SCOPE)
endfunction()

# Stop unless Python3_EXECUTABLE can find each of the modules that follow `advice`.
function(onnx_lower_require_modules advice)
  onnx_lower_missing_modules(missing ${ARGN})
  if(missing)
    message(FATAL_ERROR
      "onnx-lower needs Python packages that ${Python3_EXECUTABLE} lacks: ${missing}\n"
      "${advice}, or choose another interpreter with -DPython3_EXECUTABLE=PATH.")
  endif()
endfunction()

# Take onnx_lower from these folders, whether or not the interpreter has a copy of its own.
# The results are global properties, so that they reach a parent project.
function(onnx_lower_use_packages)
  onnx_lower_require_modules("Install the dependencies in onnx-lower's pyproject.toml"
    torch_mlir onnx numpy ml_dtypes onnx_ir onnx_shape_inference)

  cmake_path(CONVERT "${ARGN}" TO_NATIVE_PATH_LIST python_path)
  string(REPLACE ";" "$<SEMICOLON>" python_path "${python_path}")
  list(TRANSFORM ARGN APPEND "/*.py" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})

  set_property(GLOBAL PROPERTY ONNX_LOWER_PYTHON "${Python3_EXECUTABLE}")
  set_property(GLOBAL PROPERTY ONNX_LOWER_SOURCES ${sources})
  set_property(GLOBAL PROPERTY ONNX_LOWER_WITH_ENVIRONMENT
    "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/with_packages.py" "${python_path}")
endfunction()

# onnx_lower_add_model(<name> MODEL <file> OUTPUT <file> [ALL] [TARGET <target>]
#                      [OPTIONS <option>...] [DEPENDS <file>...])
#
# Adds the build target <name>, which lowers MODEL to OUTPUT with onnx-lower-opt.
function(onnx_lower_add_model name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALL" "MODEL;OUTPUT;TARGET" "OPTIONS;DEPENDS")
  if(NOT arg_MODEL OR NOT arg_OUTPUT)
    message(FATAL_ERROR "onnx_lower_add_model(${name}) needs MODEL and OUTPUT")
  endif()
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "onnx_lower_add_model(${name}) doesn't take ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(arg_TARGET)
    list(PREPEND arg_OPTIONS "--target=${arg_TARGET}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_MODEL BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET arg_OUTPUT PARENT_PATH output_folder)

  get_property(python GLOBAL PROPERTY ONNX_LOWER_PYTHON)
  get_property(sources GLOBAL PROPERTY ONNX_LOWER_SOURCES)
  get_property(with_environment GLOBAL PROPERTY ONNX_LOWER_WITH_ENVIRONMENT)
  add_custom_command(OUTPUT "${arg_OUTPUT}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
    COMMAND ${with_environment} "${python}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_opt.py"
      "${arg_MODEL}" ${arg_OPTIONS} -o "${arg_OUTPUT}"
    DEPENDS "${arg_MODEL}" ${arg_DEPENDS} ${sources}
    COMMENT "Lowering ${arg_MODEL}"
    VERBATIM)

  set(all "")
  if(arg_ALL)
    set(all ALL)
  endif()
  add_custom_target(${name} ${all} DEPENDS "${arg_OUTPUT}")
endfunction()
