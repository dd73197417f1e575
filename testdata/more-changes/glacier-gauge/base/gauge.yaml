model: Qwen/Qwen3-235B-A22B-Instruct-2507
max_steps: 9
scripts:
  container: true
  image: quay.io/jupyter/scipy-notebook:2025-10-06
