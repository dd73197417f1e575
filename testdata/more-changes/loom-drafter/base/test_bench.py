import unittest

import bench


class LibraryTest(unittest.TestCase):
    def test_parent_folder_is_refused(self):
        with self.assertRaises(PermissionError):
            bench.in_library('../twill.wif')
