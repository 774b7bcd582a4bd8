"""What JaVaFo and bbpPairings read and write, besides the TRF itself."""
