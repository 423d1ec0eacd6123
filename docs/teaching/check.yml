# Checks a student's work at every push. It goes in the repository of their
# workspace, as .github/workflows/check.yml.
name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      PADDLEBALL_WORKSPACE: ${{ github.workspace }}/work
    steps:
      - uses: actions/checkout@v6
        with:
          path: work
      - uses: actions/checkout@v6
        with:
          repository: OWNER/paddleball # Your copy of the course.
          ssh-key: ${{ secrets.COURSE_KEY }} # Only if that is private.
          persist-credentials: false
          path: course
      - name: Check the lesson that they are on
        run: course/course check --junit report.xml
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.xml
