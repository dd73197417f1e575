from setuptools import setup

setup(
    name="index-doctor",
    version="0.9.2",
    packages=["doctor"],
    package_data={"doctor": ["defaults.ini"]},
    install_requires=["litellm==1.80.7", "psycopg[binary]==3.2.13"],
    entry_points={"console_scripts": ["index-doctor=doctor.session:main"]},
)
