//! Runs `checker.wasm`, from the current folder, as the ordinary program would run.
//! It can read its cases and print. It is given nothing else, so it can reach nothing.

use harness::{MARK, MOST_MEMORY, say};
use std::io::{self, Write};
use wasmi::{
    Caller, CompilationMode, Config, Engine, Error, Linker, Memory, Module, Store, StoreLimits,
    StoreLimitsBuilder, TrapCode,
};

// Instructions are counted, not timed, so that every computer gives the same mark.
// Right answers take some thousands on a case. A crowd is allowed more.
const FUEL_FOR_A_CASE: u64 = 100_000_000;
const FUEL_FOR_EACH_BYTE: u64 = 3_000;
const FUEL_IN_ALL: u64 = 5_000_000_000;
/// About as deep as an ordinary program can call.
const DEEPEST: usize = 20_000;

struct Cage {
    limits: StoreLimits,
    /// What is left besides the allowance for the case in hand.
    later_fuel: u64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The coach waits for this word. What goes wrong after it costs one answer, not the class.
    say("ready");
    let mut config = Config::default();
    config.consume_fuel(true).compilation_mode(CompilationMode::Lazy);
    let engine = Engine::new(config.set_max_recursion_depth(DEEPEST));
    let module = Module::new(&engine, std::fs::read("checker.wasm")?)?;
    let cases = io::read_to_string(io::stdin())?;
    let longest = cases.lines().map(str::len).max().unwrap_or(0);
    let allowance = FUEL_FOR_A_CASE + FUEL_FOR_EACH_BYTE * longest as u64;
    let limits = StoreLimitsBuilder::new().memory_size(MOST_MEMORY).trap_on_grow_failure(true);
    let mut store = Store::new(&engine, Cage { limits: limits.build(), later_fuel: FUEL_IN_ALL });
    store.limiter(|cage| &mut cage.limits);
    store.set_fuel(allowance)?;

    let mut linker = Linker::new(&engine);
    linker.func_wrap("cage", "cases", move |mut caller: Caller<Cage>, start: u32, room: u32| {
        let fitting = &cases.as_bytes()[..cases.len().min(room as usize)];
        memory(&caller)?.write(&mut caller, start as usize, fitting)?;
        Ok(cases.len() as u32)
    })?;
    linker.func_wrap("cage", "print", move |mut caller: Caller<Cage>, start: u32, size: u32| {
        let text = memory(&caller)?.data(&caller).get(start as usize..);
        let text =
            text.and_then(|it| it.get(..size as usize)).ok_or(TrapCode::MemoryOutOfBounds)?;
        io::stdout().write_all(text).map_err(|error| Error::new(error.to_string()))?;
        // An answer earns the allowance for the next case.
        if text.starts_with(MARK.as_bytes()) {
            let left = caller.get_fuel()? + caller.data().later_fuel;
            caller.data_mut().later_fuel = left.saturating_sub(allowance);
            caller.set_fuel(left.min(allowance))?;
        }
        Ok(())
    })?;

    let ran = linker.instantiate_and_start(&mut store, &module).and_then(|instance| {
        instance.get_typed_func::<(i32, i32), i32>(&store, "main")?.call(&mut store, (0, 0))
    });
    match ran.err().and_then(|error| error.as_trap_code()) {
        Some(TrapCode::OutOfFuel) => say("slow"),
        Some(TrapCode::GrowthOperationLimited) => say("memory"),
        // The stack comes first in memory, so a full one runs off the start.
        Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds) => {
            println!("\nit has overflowed its stack")
        }
        _ => {}
    }
    Ok(())
}

fn memory(caller: &Caller<Cage>) -> Result<Memory, Error> {
    caller.get_export("memory").and_then(|it| it.into_memory()).ok_or(Error::new("no memory"))
}
