//! Measurements side by side, as a Markdown table.

use super::{
    Options,
    client::{COLUMNS, ROWS},
    measure::Measurement,
};

pub fn table(options: &Options, columns: &[Measurement]) -> String {
    let row = |label: &str, cell: &dyn Fn(&Measurement) -> String| {
        let cells: String = columns.iter().map(|it| format!(" {:>9} |", cell(it))).collect();
        format!("| {label:<32} |{cells}\n")
    };
    let Options { connections, idle_seconds, .. } = options;
    let count = f64::from(*connections);
    [
        row(&format!("{connections} connections at {COLUMNS}x{ROWS}"), &|it| it.name.to_owned()),
        row(&"-".repeat(32), &|_| "--------:".to_owned()),
        row("Baseline memory, KiB", &|it| it.baseline_kib.to_string()),
        row("Memory a connection, KiB", &|it| {
            format!("{:.1}", (it.loaded_kib as f64 - it.baseline_kib as f64) / count)
        }),
        row("Logins a CPU-second", &|it| {
            if it.login_cpu.is_zero() {
                "too few".to_owned()
            } else {
                format!("{:.0}", count / it.login_cpu.as_secs_f64())
            }
        }),
        row(&format!("Output in {idle_seconds} s idle, bytes"), &|it| it.idle_bytes.to_string()),
        row(&format!("CPU in {idle_seconds} s idle, ms"), &|it| {
            it.idle_cpu.as_millis().to_string()
        }),
        row("Mean cursor move, bytes", &|it| {
            let moves = &it.cursor_move_bytes;
            format!("{:.1}", moves.iter().sum::<u64>() as f64 / moves.len() as f64)
        }),
        row("Largest cursor move, bytes", &|it| {
            it.cursor_move_bytes.iter().max().unwrap_or(&0).to_string()
        }),
    ]
    .concat()
}
