@echo off
rem The course command for Windows. It installs nothing: see
rem docs/course-command.md for what it needs.
setlocal
set "PYTHONUTF8=1"
set "python=python"
where /q py && set "python=py -3"
%python% -c "" >nul 2>&1
if errorlevel 1 (
    echo course: Python is missing: winget install Python.Python.3.12 1>&2
    exit /b 2
)
%python% "%~dp0tools\course" %*
exit /b %errorlevel%
