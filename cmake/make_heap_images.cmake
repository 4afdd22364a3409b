# Has `program` write its heap images to the file `images`, until two runs find as many pointers in them.
# In about one run of a thousand, a word of data looks like a pointer into the program.
foreach(try RANGE 5)
  set(before "${pointers}")
  execute_process(COMMAND "${program}" --heap-images OUTPUT_FILE "${images}" ERROR_VARIABLE pointers COMMAND_ERROR_IS_FATAL ANY)
  if(pointers STREQUAL before)
    return()
  endif()
endforeach()
message(FATAL_ERROR "No two runs of ${program} --heap-images found the same pointers.")
