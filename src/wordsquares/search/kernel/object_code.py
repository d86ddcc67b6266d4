"""Compile a kernel to object code that needs neither Numba nor Python. As a program, print it."""

import gc
import sys
from importlib import import_module

from llvmlite import binding as llvm
from numba import cfunc

from wordsquares.search.kernel.compiled import ENTRY_NAME, target_machine

_OF_THE_SYSTEM = ("llvm.", "memcpy", "memmove", "memset")


def object_code(kernel: str) -> bytes:
    entry = cfunc("int64(int64, int64)", error_model="numpy")(import_module(kernel).enter)
    module = llvm.parse_assembly(entry.inspect_llvm())
    module.get_function(entry.native_name).name = ENTRY_NAME
    module.link_in(_stand_ins(module))
    return bytes(target_machine().emit_object(module))


def _stand_ins(module: llvm.ModuleRef) -> llvm.ModuleRef:
    """Numba's code refers to its runtime, to free arrays and to report exceptions.

    A kernel owns no array and raises nothing, so these are never reached.
    """
    lines = ["declare void @llvm.trap()"]
    for function in module.functions:
        if function.is_declaration and not function.name.startswith(_OF_THE_SYSTEM):
            lines.append(
                f'define void @"{function.name}"() {{ call void @llvm.trap() unreachable }}'
            )
    lines += [f'@"{x.name}" = global i8 0' for x in module.global_variables if x.is_declaration]
    return llvm.parse_assembly("\n".join(lines))


if __name__ == "__main__":
    gc.disable()  # Collecting would take a sixth of the time.
    sys.stdout.buffer.write(object_code(sys.argv[1]))
