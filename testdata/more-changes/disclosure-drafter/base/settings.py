import configparser
import pathlib

HERE = pathlib.Path(__file__).resolve().parent
INI = configparser.ConfigParser()
INI.read(HERE / 'drafter.ini')
