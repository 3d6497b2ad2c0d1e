"""The one thing that runs a pupil's program. It lives beside it, in the sandbox's Python.

It knows no right answers, and what it says is only ever evidence for the judge.

`requests`      What it can be asked, and what it replies. Start here.
`console`       Run and Try it, where a pupil is typing.
`practice`      Such a run, in which `stand_ins` play for empty functions, and there is `forcing`.
`trace`         A record of a run, to be watched a line at a time.
`run`           One life of a program, in `surroundings` where chance and time are chosen.
`source`        The program, compiled to count its own steps. `outline` and `slips` describe it.
`draws`         Calling a function once for each way that its chance can fall.
`guessing`      Asking next_guess about many histories, at full speed.
`errors`        What an error means, and `syntax` what is wrong with a file that will not run.
`origins`       Which line a value came from.
`values`        Python's values as JSON.
"""
