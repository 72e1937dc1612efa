//! Runs `checker.wasm`, from the current folder, as the ordinary program would run.
//! It can read its cases, answer them and print. It is given nothing else, so it can reach nothing.

use harness::{MOST_MEMORY, OUT_OF_FUEL, OUT_OF_MEMORY};
use std::fs::{self, File};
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
    cases: Vec<u8>,
    answers: File,
    limits: StoreLimits,
    /// What is left besides the allowance for the case in hand.
    later_fuel: u64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The coach waits for this word. What goes wrong after it costs one answer, not the class.
    let mut answers = File::create("answers")?;
    writeln!(answers, "ready")?;
    let mut config = Config::default();
    config.consume_fuel(true).compilation_mode(CompilationMode::Lazy);
    let engine = Engine::new(config.set_max_recursion_depth(DEEPEST));
    let module = Module::new(&engine, fs::read("checker.wasm")?)?;
    let limits = StoreLimitsBuilder::new().memory_size(MOST_MEMORY).trap_on_grow_failure(true);
    let cases = fs::read("cases")?;
    let longest = cases.split(|&byte| byte == b'\n').map(<[u8]>::len).max().unwrap_or(0);
    let allowance = FUEL_FOR_A_CASE + FUEL_FOR_EACH_BYTE * longest as u64;
    let cage = Cage { cases, answers, limits: limits.build(), later_fuel: FUEL_IN_ALL };
    let mut store = Store::new(&engine, cage);
    store.limiter(|cage| &mut cage.limits);
    store.set_fuel(allowance)?;

    let mut linker = Linker::new(&engine);
    linker.func_wrap("cage", "cases", |mut caller: Caller<Cage>, start: u32, room: u32| {
        let cases = caller.data().cases.clone();
        let fitting = &cases[..cases.len().min(room as usize)];
        memory(&caller)?.write(&mut caller, start as usize, fitting)?;
        Ok(cases.len() as u32)
    })?;
    linker.func_wrap(
        "cage",
        "answer",
        move |mut caller: Caller<Cage>, start: u32, length: u32| {
            copy(&caller, start, length, &caller.data().answers)?;
            let left = caller.get_fuel()? + caller.data().later_fuel;
            caller.data_mut().later_fuel = left.saturating_sub(allowance);
            caller.set_fuel(left.min(allowance))
        },
    )?;
    linker.func_wrap("cage", "print", |caller: Caller<Cage>, start: u32, length: u32| {
        copy(&caller, start, length, io::stderr())
    })?;

    let ran = linker.instantiate_and_start(&mut store, &module).and_then(|instance| {
        instance.get_typed_func::<(i32, i32), i32>(&store, "main")?.call(&mut store, (0, 0))
    });
    std::process::exit(match ran.map_err(|error| error.as_trap_code()) {
        Ok(_) => 0,
        Err(Some(TrapCode::OutOfFuel)) => OUT_OF_FUEL,
        Err(Some(TrapCode::GrowthOperationLimited)) => OUT_OF_MEMORY,
        // The stack comes first in memory, so a full one runs off the start.
        Err(Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds)) => {
            eprintln!("\nit has overflowed its stack");
            1
        }
        Err(_) => 1,
    })
}

fn memory(caller: &Caller<Cage>) -> Result<Memory, Error> {
    caller.get_export("memory").and_then(|it| it.into_memory()).ok_or(Error::new("no memory"))
}

fn copy(caller: &Caller<Cage>, start: u32, length: u32, mut to: impl Write) -> Result<(), Error> {
    let bytes = memory(caller)?.data(caller).get(start as usize..);
    let bytes =
        bytes.and_then(|it| it.get(..length as usize)).ok_or(TrapCode::MemoryOutOfBounds)?;
    to.write_all(bytes).map_err(|error| Error::new(error.to_string()))
}
