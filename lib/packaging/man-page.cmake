# Writes tenpin.1 from the command's own --help, so that the two cannot differ.
function(help result)
  execute_process(COMMAND ${TENPIN} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

help(overview)
file(WRITE tenpin.1 ".TH TENPIN 1 \"\" \"tenpin ${VERSION}\" \"User Commands\"
.SH NAME
tenpin \\- validate and score ten-pin bowling games, and judge other scorers
.SH DESCRIPTION
.nf
${overview}.fi
.SH COMMANDS
")
string(REGEX MATCHALL "\n  [a-z]+  " commands "${overview}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  help(text ${command})
  file(APPEND tenpin.1 ".SS ${command}\n.nf\n${text}.fi\n")
endforeach()
file(APPEND tenpin.1 ".SH EXIT STATUS
0 if all is well, 1 if the input or the judged scorer is at fault, 2 if the job could not be done.
.SH ENVIRONMENT
.B NO_COLOR
turns colour off.
")
