from arbiterterm.tui.command import Command

COMMANDS: tuple[Command, ...] = ()
