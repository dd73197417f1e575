import pytest

import bench_files


def test_parent_folder_is_refused():
    with pytest.raises(PermissionError):
        bench_files.inside("../notes.md")
