# The pages' commands are run by the walk through the course, in tests/course.
paddleball_add_python_test(book-blocks blocks_test.py)
paddleball_add_python_test(book-pages pages_test.py)
